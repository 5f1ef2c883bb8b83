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
        run(new ToonSplatProbe());
    }
}
