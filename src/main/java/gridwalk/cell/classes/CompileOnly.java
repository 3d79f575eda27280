package gridwalk.cell.classes;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.Map;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/**
 * An engine for JShell that takes its class files and runs nothing. The evaluator runs them once JShell has returned,
 * so it gets real values and exceptions, and a cell's code may itself evaluate more code.
 */
public record CompileOnly(CellClasses classes) implements ExecutionControl, ExecutionControlProvider {
    @Override
    public String name() {
        return "gridwalk";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }

    @Override
    public void load(ClassBytecodes[] files) {
        Arrays.stream(files).forEach(file -> classes.add(file.name(), file.bytecodes()));
    }

    /** When this refuses, JShell compiles the snippet, and all that use it, under new names. */
    @Override
    public void redefine(ClassBytecodes[] files) throws NotImplementedException {
        if (!classes.revise(Arrays.stream(files).collect(toMap(ClassBytecodes::name, ClassBytecodes::bytecodes)))) {
            throw new NotImplementedException("the class has changed its shape");
        }
    }

    @Override
    public String invoke(String className, String methodName) {
        return "";
    }

    @Override
    public String varValue(String className, String variable) throws NotImplementedException {
        throw new NotImplementedException("values are read from their fields");
    }

    @Override
    public Object extensionCommand(String command, Object argument) throws NotImplementedException {
        throw new NotImplementedException(command);
    }

    @Override
    public void addToClasspath(String path) {}

    @Override
    public void stop() {}

    @Override
    public void close() {}
}
