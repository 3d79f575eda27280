package gridwalk.trace.internal.page;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import gridwalk.internal.Words;
import gridwalk.trace.internal.replay.CallLog.Entry;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** Draws calls as a tree, each above the calls that it makes. It is plain HTML, so it needs no script and can scroll. */
public final class CallTree {
    /** The levels that are open at first are at most this wide. Those below them are folded. */
    private static final int MAX_OPEN_WIDTH = 16;

    private static final int MAX_CALLS = 600;
    private static final int MAX_DEPTH = 60;
    private static final int MAX_LINES = 40;
    private static final int MAX_LABEL = 40;
    private static final String LINE = "2px solid #888";

    private static final class Node {
        final Entry call;
        final List<Node> children = new ArrayList<>();
        int below;
        boolean isDrawn;

        Node(Entry call) {
            this.call = call;
        }
    }

    private CallTree() {}

    /** Takes calls in the order they began. */
    public static Drawing draw(List<Entry> calls) {
        List<Node> roots = new ArrayList<>();
        List<Node> all = new ArrayList<>();
        List<Node> path = new ArrayList<>();
        TreeMap<Integer, Integer> widths = new TreeMap<>();
        for (Entry call : calls) {
            path.subList(call.depth, path.size()).clear();
            Node node = new Node(call);
            (path.isEmpty() ? roots : path.get(call.depth - 1).children).add(node);
            path.add(node);
            all.add(node);
            widths.merge(call.depth, 1, Integer::sum);
        }
        Lists.reverse(all)
                .forEach(node -> node.below = node.children.stream()
                        .mapToInt(child -> 1 + child.below)
                        .sum());
        all.stream()
                .filter(node -> node.call.depth < MAX_DEPTH)
                .sorted(Comparator.comparingInt(node -> node.call.depth))
                .limit(MAX_CALLS)
                .forEach(node -> node.isDrawn = true);
        int open = widths.entrySet().stream()
                .filter(level -> level.getValue() > MAX_OPEN_WIDTH)
                .mapToInt(level -> level.getKey() - 1)
                .findFirst()
                .orElse(MAX_DEPTH);
        String tree = "<div style=\"overflow:auto;max-height:480px;white-space:nowrap;font-family:monospace;"
                + "font-size:14px;line-height:1.2\">" + row(roots, open, false) + "</div>";
        return Drawing.stack(Drawing.of(Words.count(calls.size(), "call") + "."), Drawing.markup(tree, outline(calls)));
    }

    private static String row(List<Node> nodes, int open, boolean hasCaller) {
        List<String> branches = new ArrayList<>();
        nodes.stream().filter(node -> node.isDrawn).forEach(node -> branches.add(branch(node, open)));
        int hidden = nodes.stream()
                .mapToInt(node -> node.isDrawn ? 0 : 1 + node.below)
                .sum();
        if (hidden > 0) {
            branches.add("<div style=\"margin:0 4px\">" + Words.count(hidden, "call") + "<br>not drawn</div>");
        }
        StringBuilder html = new StringBuilder();
        for (int index = 0; index < branches.size(); index++) {
            html.append("<div style=\"display:inline-block;vertical-align:top;text-align:center\">")
                    .append(hasCaller ? fork(index > 0, index < branches.size() - 1) : "")
                    .append(branches.get(index))
                    .append("</div>");
        }
        return html.toString();
    }

    private static String branch(Node node, int open) {
        String card = "<div style=\"display:inline-block;margin:0 2px;padding:1px 3px;border:1px solid #888;"
                + "border-radius:4px\">" + shortened(node.call.label)
                + (node.call.outcome().isEmpty() ? "" : "<br><b>" + shortened(node.call.outcome()) + "</b>") + "</div>";
        if (node.children.isEmpty()) {
            return card;
        }
        String below = fork(false, false) + row(node.children, open, true);
        return card
                + (node.call.depth < open
                        ? below
                        : "<details><summary>" + Words.count(node.below) + "</summary>" + below + "</details>");
    }

    /** Returns a short upright line, joined at its top to the neighbours on the given sides. */
    private static String fork(boolean toLeft, boolean toRight) {
        String half = "<div style=\"float:left;box-sizing:border-box;width:50%;height:7px;";
        return "<div style=\"height:7px\">" + half + (toLeft ? "border-top:" + LINE : "") + "\"></div>" + half
                + "border-left:" + LINE + (toRight ? ";border-top:" + LINE : "") + "\"></div></div>";
    }

    private static String shortened(String text) {
        return Html.escape(Words.shortened(text, MAX_LABEL)).replace(" ", "&nbsp;");
    }

    private static String outline(List<Entry> calls) {
        return calls.stream()
                        .limit(MAX_LINES)
                        .map(call -> "  ".repeat(call.depth) + call)
                        .collect(joining("\n"))
                + (calls.size() > MAX_LINES ? "\nand " + Words.count(calls.size() - MAX_LINES) + " more" : "");
    }
}
