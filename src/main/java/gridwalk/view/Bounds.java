package gridwalk.view;

import gridwalk.knight.Walk;

/** The smallest rectangle round the places that it has been shown. */
final class Bounds implements Walk.Visitor {
    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int top = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;

    @Override
    public void visit(int index, int x, int y) {
        include(x, y);
    }

    void include(int x, int y) {
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
    }

    int left() {
        return left;
    }

    int right() {
        return right;
    }

    int top() {
        return top;
    }

    int bottom() {
        return bottom;
    }

    /** Returns the longer of its width and its height, and at least 1. */
    double extent() {
        return Math.max(1, Math.max((double) right - left, (double) bottom - top));
    }
}
