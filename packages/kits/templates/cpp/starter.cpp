// A bot for {{title}}. {{header}} has the game's types and everything that you can call.

#include "{{header}}"

// Called once, before the first turn. kit::settings() has the settings of the match.
void init() {}

// Called when it is your turn. What you print goes to your log in the viewer.
{{action}} play(const View& view) {
  // Any legal action will do for a start. Can you use the rest of the view to choose a better one?
  return kit::rng().pick(view.legal_actions);
}
