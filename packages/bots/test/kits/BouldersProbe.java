import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Does what the parameter `act` asks. boulders_probe.cpp is its twin. */
public class BouldersProbe extends BouldersBot {
    enum Act { QUIET, SHOW, PRINT, DIE, THROW, READ, DRAW_NUMBERS, OPEN_LINE, HELPERS, BAD_PARAM, TIME, WHOLE }

    static {
        if (System.getenv("PROBE_EARLY") != null) System.out.println("above the include");
    }

    static final Act ACT = Act.values()[(int) param("act", 0, 0, 99)];
    static final double FIRST_RANDOM = Math.random();
    final double weight = param("weight", 0.1, -2.5, 1e21);

    static void show(Object... words) {
        for (int at = 0; at < words.length; at++) System.out.print((at > 0 ? " " : "") + words[at]);
    }

    @Override
    public void init(View view) {
        if (ACT == Act.TIME) show(ArenaMatch.timeLeftMs(), ArenaMatch.timeLeftMs());
        if (ACT == Act.WHOLE) show(ArenaMatch.wholeParam("depth", 3, -1, 9));
        if (ACT == Act.PRINT) System.out.println("init");
        if (ACT == Act.BAD_PARAM) param("depth", 12, 1, 9);
        if (ACT == Act.SHOW) show(view.games, view.mySticks, turnMs(), weight);
        if (ACT == Act.DRAW_NUMBERS) {
            show((long) (random.next() * 0x1p32), random.nextInt(1000), random.chance(0.5) ? 1 : 0, random.pick(10, 20, 30));
            for (int item : random.shuffled(List.of(1, 2, 3, 4, 5))) show("", item);
            System.out.println("\n" + FIRST_RANDOM);
        }
        if (ACT == Act.HELPERS) {
            int[] moves = {DYNAMITE, 1, 2, 3, 4, 5, 1073741823, 1073741824, MAX_POSITION};
            for (int one : moves) {
                for (int other : moves) show(beats(one, other) ? 1 : 0);
                System.out.println(" " + counterTo(one));
            }
        }
    }

    @Override
    public int play(View view) {
        int game = view.game;
        if (ACT == Act.SHOW) {
            show(game, view.stake, view.myPoints, view.theirPoints, view.mySticks, view.theirSticks, view.myLast, view.theirLast);
            for (int past = 0; past < game; past++) show("", view.myHistory.get(past) + ":" + view.theirHistory.get(past));
            System.out.println();
            view.game = view.myLast = view.theirSticks = 97;
        }
        if (ACT == Act.PRINT && game != 1) {
            System.err.println("one");
            System.out.printf("two%n");
            System.out.write("three\n".getBytes(), 0, 6);
            System.err.print("four\n");
            System.out.println("f\u00fcnf");
        }
        if (ACT == Act.DIE && game == 1) {
            show("last", "words");
            Runtime.getRuntime().halt(139);
        }
        if (ACT == Act.THROW && game == 1) throw new IllegalStateException("no plan");
        try {
            if (ACT == Act.READ) System.out.println(System.in.read() < 0 ? "empty" : "input");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        if (ACT == Act.TIME && game != 1) show(ArenaMatch.timeLeftMs(), ArenaMatch.timeLeftMs());
        while (ACT == Act.TIME && game == 2 && ArenaMatch.timeLeftMs() > 0) Thread.onSpinWait();
        if (ACT == Act.OPEN_LINE) show("game", game);
        return 7 - game;
    }

    @Override
    public void end(Result result) {
        if (ACT == Act.SHOW) show(result.outcome, result.myScore, result.theirScore);
    }

    public static void main(String[] args) {
        if (ACT == Act.PRINT) System.out.println("loading");
        run(new BouldersProbe());
    }
}
