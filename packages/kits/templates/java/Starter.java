{{starterImports}}
/** A bot for {{title}}. {{botClass}}.java has the game's types and everything that you can call. */
public class Starter extends {{botClass}} {
    /** Called when it is your turn. What you print goes to your log in the viewer. */
    @Override
    public {{action}} play(View view) {
        // Any legal action will do for a start. Can you use the rest of the view to choose a better one?
        return random.pick(view.legalActions);
    }

    public static void main(String[] args) {
        run(new Starter());
    }
}
