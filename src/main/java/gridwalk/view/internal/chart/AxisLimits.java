package gridwalk.view.internal.chart;

import gridwalk.internal.Require;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.style.XYStyler;

/** The limits of a chart's two axes, in XChart's terms, where y runs upward. A null limit is chosen automatically. */
record AxisLimits(Axis x, Axis y) {
    static final AxisLimits NONE = new AxisLimits(new Axis(null, null), new Axis(null, null));

    /** Far beyond any square. XChart searches for ever for ticks when their labels are much longer than this. */
    private static final double FARTHEST = 1e12;

    /** A limit that leaves none of the path in view still shows this many squares. */
    private static final double LEAST_SPAN = 4;

    record Axis(@Nullable Double min, @Nullable Double max) {
        boolean isFixed() {
            return min != null && max != null;
        }

        boolean allows(double value) {
            return (min == null || value >= min) && (max == null || value <= max);
        }

        /** Returns the length that shows as much as it may of the stretch from {@code low} to {@code high}. */
        double span(double low, double high) {
            double span = (max == null ? high : max) - (min == null ? low : min);
            return span > 0 ? span : LEAST_SPAN;
        }

        /** Returns where a stretch of this length starts, if it is centred as far as the limits allow. */
        double start(double span, double centre) {
            if (min != null) {
                return min;
            }
            return max == null ? centre - span / 2 : max - span;
        }

        double end(double start, double span) {
            return max == null ? start + span : max;
        }

        private Axis checked(String name) {
            for (Double limit : new Double[] {min, max}) {
                if (limit != null && !(Math.abs(limit) <= FARTHEST)) {
                    throw Require.broken("a limit of the " + name + " axis", limit, "from -10^12 to 10^12");
                }
            }
            if (min != null && max != null && min >= max) {
                throw Require.broken("the " + name + " axis's minimum", min, "below its maximum, " + max);
            }
            return this;
        }
    }

    static AxisLimits of(XYStyler styler) {
        return new AxisLimits(
                new Axis(styler.getXAxisMin(), styler.getXAxisMax()).checked("x"),
                new Axis(styler.getYAxisMin(), styler.getYAxisMax()).checked("y"));
    }

    static AxisLimits of(Region region) {
        return new AxisLimits(new Axis(region.left(), region.right()), new Axis(-region.bottom(), -region.top()));
    }

    void applyTo(XYStyler styler) {
        styler.setXAxisMin(x.min()).setXAxisMax(x.max()).setYAxisMin(y.min()).setYAxisMax(y.max());
    }

    boolean allows(int boardX, int boardY) {
        return x.allows(boardX) && y.allows(-(double) boardY);
    }

    /**
     * Returns the region to show in a plot that is {@code aspect} times as wide as it is high. In order of priority, it
     * obeys every limit that is set, keeps the two scales equal, and shows as much of {@code wanted} as it can.
     */
    Region fit(Region wanted, double aspect) {
        double width = x.span(wanted.left(), wanted.right());
        double height = y.span(-wanted.bottom(), -wanted.top());
        if (!y.isFixed() && (x.isFixed() || width > height * aspect)) {
            height = width / aspect;
        } else if (!x.isFixed()) {
            width = height * aspect;
        }
        double left = x.start(width, (wanted.left() + wanted.right()) / 2);
        double low = y.start(height, -(wanted.top() + wanted.bottom()) / 2);
        return new Region(left, x.end(left, width), -y.end(low, height), -low);
    }
}
