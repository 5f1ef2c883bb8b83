import java.util.ArrayList;
import java.util.List;

/** A ToonSplat bot. ToonSplatBot.java has the rules and everything that you can call. */
public class Starter extends ToonSplatBot {
    /** Called once. Fans the team out along the far edges of the board. */
    @Override
    public void init(View view) {
        int edge = view.size - 1;
        for (int botlet = 0; botlet < view.botlets; botlet++) {
            int lane = botlet * view.size / view.botlets;
            if (botlet % 2 == 0) move(botlet, edge, lane, Mode.VERTICAL_FIRST);
            else move(botlet, lane, edge, Mode.HORIZONTAL_FIRST);
        }
    }

    /** Called on every tick. What you print goes to your log in the viewer. */
    @Override
    public void tick(View view) {
        for (int botlet = 0; botlet < view.botlets; botlet++) {
            if (!view.queues.get(botlet).isEmpty()) continue; // still on its way

            // Step onto a square that is not ours yet. If there is none, any step will do.
            List<Point> around = neighbours(view.mine[botlet], view.size);
            List<Point> wanted = new ArrayList<>();
            for (Point square : around) {
                if (view.paintAt(square.x, square.y) != Paint.MINE) wanted.add(square);
            }
            Point target = random.pick(wanted.isEmpty() ? around : wanted);
            move(botlet, target.x, target.y, Mode.HORIZONTAL_FIRST);
        }
    }

    public static void main(String[] args) {
        run(new Starter());
    }
}
