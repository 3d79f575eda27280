package gridwalk.cell;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.VarSnippet;

/** What is worth saying of a script that ran without an error. */
final class Remarks {
    private static final String LENIENT = " A notebook allows that, but javac would refuse it.";

    private final Evaluator evaluator;
    private final List<Fragment> fragments;
    private final Script cell;
    private final Map<DeclarationSnippet, Fragment> declarations;
    private final List<String> remarks = new ArrayList<>();

    Remarks(Evaluator evaluator, List<Fragment> fragments, Script cell) {
        this.evaluator = evaluator;
        this.fragments = fragments;
        this.cell = cell;
        declarations = evaluator.declarations();
    }

    List<String> all() {
        for (int index = 0; index < fragments.size(); index++) {
            Fragment fragment = fragments.get(index);
            for (String name : fragment.names()) {
                noteRepeat(name, fragment, fragments.subList(index + 1, fragments.size()));
            }
            fragment.syntax().assigned().stream().sorted().forEach(name -> noteChangeOfFinal(name, fragment));
        }
        noteWaiting();
        noteMain();
        return remarks;
    }

    /** A name that is declared again, and has not been replaced, is overloaded. */
    private void noteRepeat(String name, Fragment first, List<Fragment> later) {
        boolean isReplaced = declarations.entrySet().stream()
                .noneMatch(each ->
                        each.getKey().name().equals(name) && each.getValue().isAt(first));
        later.stream()
                .filter(again -> isReplaced
                        && again.kind() == first.kind()
                        && again.names().contains(name))
                .max(Comparator.comparing(again -> headOf(again).equals(headOf(first))))
                .ifPresent(again -> remarks.add("Line %d declares %s again, after line %d.%s"
                        .formatted(again.line(), name, first.line(), LENIENT)));
    }

    private static List<String> headOf(Fragment declaration) {
        return declaration.words().stream().takeWhile(word -> !word.equals("{")).toList();
    }

    private void noteChangeOfFinal(String name, Fragment changer) {
        declarations.forEach((declaration, origin) -> {
            boolean isFinal = declaration instanceof VarSnippet && origin.isFinal() && origin.mentions("=");
            if (isFinal && declaration.name().equals(name)) {
                remarks.add(
                        "The code from line %d changes %s, which is final.%s".formatted(changer.line(), name, LENIENT));
            }
        });
    }

    /** A later cell may declare the name, so this is no error. Those that wait for the same name are listed together. */
    private void noteWaiting() {
        Map<List<String>, List<String>> byFault = new LinkedHashMap<>();
        declarations.forEach((declaration, origin) -> {
            if (evaluator.namespace.isWaiting(declaration) && fragments.stream().anyMatch(origin::isAt)) {
                byFault.computeIfAbsent(evaluator.faults.explain(declaration, cell), fault -> new ArrayList<>())
                        .add(declaration.name());
            }
        });
        byFault.forEach((fault, names) ->
                remarks.add(String.join(", ", names) + " cannot be used yet.\n" + String.join("\n", fault)));
    }

    private void noteMain() {
        boolean isCalled = fragments.stream().anyMatch(each -> !each.isMember() && each.mentions("main"));
        fragments.stream()
                .flatMap(fragment -> fragment.syntax().mainCall().stream())
                .filter(call -> !isCalled && remarks.isEmpty())
                .forEach(call ->
                        remarks.add("A notebook does not start main by itself. To run it, add the line: " + call));
    }
}
