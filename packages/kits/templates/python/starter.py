"""A bot for {{title}}. {{module}}.py has the game's types and everything that you can call."""

{{starterFuture}}
from {{module}} import {{starterImports}}


class Starter(Bot):
    def play(self, view: View) -> {{action}}:
        """Called when it is your turn. What you print goes to your log in the viewer."""
        # Any legal action will do for a start. Can you use the rest of the view to choose a better one?
        return self.random.pick(view.legal_actions)


if __name__ == "__main__":
    run(Starter)
