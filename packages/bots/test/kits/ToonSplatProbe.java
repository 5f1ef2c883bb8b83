import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Shows its view, draws and gives orders. toonsplat_probe.cpp is its twin. */
public class ToonSplatProbe extends ToonSplatBot {
    static void show(Object... words) {
        for (Object word : words) System.out.print(" " + word);
    }

    @Override
    public void init(View view) {
        System.out.println(view.size + " " + view.botlets + " " + view.ticks + " " + view.theirs[1].x);
        move(1, 2, 0, Mode.RANDOM);
    }

    @Override
    public void tick(View view) {
        if (view.tick == 0) {
            view.size = view.botlets = 1;
            view.queues.clear();
            return;
        }
        List<Point> around = neighbours(view.mine[0], view.size);
        List<Target> queue = view.queues.get(0);
        System.out.print(view.myScore);
        show(view.theirScore, "|");
        for (Paint paint : view.board) show(paint.ordinal() - 1);
        for (List<Point> points : List.of(List.of(view.mine), List.of(view.theirs), around)) {
            show("|");
            for (Point point : points) show(point.x + "" + point.y);
        }
        show("|");
        for (Target target : queue) show(target.x + "" + target.y + target.mode.ordinal());
        show("|", view.queues.get(1).size(), view.paintAt(2, 2).ordinal() - 1, view.paintAt(3, 0).ordinal() - 1);
        show(distance(view.mine[0], view.theirs[0]), distance(queue.get(0), view.mine[1]));
        show(toSquare(new Point(1, 2), 3), toPoint(7, 3).y, around.size());
        drawSquare(new Point(1, 2));
        drawLine(view.mine[0], queue.get(1), "#ff0000");
        drawLabel(new Point(0, 1), "\"\u00e9\"\\\n</script>", "red");
        cancelAllOperations(0);
        move(0, 1, 2, Mode.VERTICAL_FIRST);
        move(8, -1, 0);
    }

    public static void main(String[] args) {
        ToonSplatBot[] bots = {new ToonSplatProbe(), new Searcher(), new BadSearcher()};
        run(bots[ArenaMatch.wholeParam("act", 0, 0, 2)]);
    }

    /** See rollouts.ts. */
    static class Searcher extends ToonSplatBot {
        View.Position now;
        View.Position future;

        @Override
        public void init(View view) {
            now = new View.Position(view);
            // The first step loads classes, which allocates.
            future = now.clone().step(now.mine, now.theirs);
        }

        @Override
        public void tick(View view) {
            int[][] targets = new int[view.queues.get(0).size()][view.botlets];
            for (int at = 0; at < targets.length; at++) {
                for (int botlet = 0; botlet < view.botlets; botlet++) {
                    targets[at][botlet] = toSquare(view.queues.get(botlet).get(at), view.size);
                }
            }
            int[] scores = new int[targets.length];
            ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long[] readings = new long[3];
            readings[0] = allocated(meter);
            readings[1] = allocated(meter);
            future.copyFrom(now.load(view));
            for (int at = 0; at < targets.length; at += 2) {
                scores[at] = future.step(targets[at], targets[at + 1]).myScore;
                scores[at + 1] = future.theirScore;
            }
            readings[2] = allocated(meter);
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < scores.length; at += 2) text.append(scores[at] + " " + scores[at + 1] + "\n");
            text.append(future.tick + " " + future.myPainted + " " + future.theirPainted + " ");
            for (Paint paint : future.board) text.append("T.M".charAt(paint.ordinal()));
            for (int square : future.mine) text.append(" " + square);
            for (int square : future.theirs) text.append(" " + square);
            // In some releases of Java, taking a reading allocates.
            System.out.println(text + " allocated " + (readings[2] - 2 * readings[1] + readings[0]));
        }

        @SuppressWarnings("deprecation")
        static long allocated(ThreadMXBean meter) {
            return meter.getThreadAllocatedBytes(Thread.currentThread().getId());
        }
    }

    static class BadSearcher extends ToonSplatBot {
        @Override
        public void tick(View view) {
            for (int[] targets : new int[][] {{0}, {0, 9}, {-1, 0}}) {
                try {
                    new View.Position(view).step(new int[2], targets);
                } catch (IllegalArgumentException error) {
                    System.out.println(error.getMessage());
                }
            }
        }
    }
}
