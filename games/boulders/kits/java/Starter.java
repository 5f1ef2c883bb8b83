/** A Boulders bot. BouldersBot.java has the rules and everything that you can call. */
public class Starter extends BouldersBot {
    // The lowest stake that is worth a stick. Try another with Starter.java@blast_at=3, or let `arena tune` choose.
    private final double blastAt = param("blast_at", 5, 1, 10);

    /** Called for every game. What you print goes to your log in the viewer. */
    @Override
    public int play(View view) {
        if (view.stake >= blastAt && view.mySticks > 0) return DYNAMITE;

        // 2 beats 1, 4 beats 2 and 1 beats 4, so an even mix is safe. To do better, look for habits in
        // view.theirHistory.
        return random.pick(1, 2, 4);
    }

    public static void main(String[] args) {
        run(new Starter());
    }
}
