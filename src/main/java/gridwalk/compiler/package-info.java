/**
 * The JDK's compiler, working in memory. {@code Bytecode} compiles source files, and {@code SyntaxTree} parses one. It
 * is not offered to users.
 */
package gridwalk.compiler;
