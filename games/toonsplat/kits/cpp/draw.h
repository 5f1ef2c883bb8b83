#include "../../../../packages/bot-sdk/kits/common/cpp/draw.h"

namespace kit {

inline void draw_square(Point square, const std::string& color) {
  internal::draw("square", square.x, square.y, "", color);
}

inline void draw_line(Point from, Point to, const std::string& color) {
  const std::string end = internal::json_field("x2", to.x) + internal::json_field("y2", to.y);
  internal::draw("line", from.x, from.y, end, color);
}

inline void draw_label(Point square, const std::string& text, const std::string& color) {
  internal::draw("label", square.x, square.y, internal::json_field("text", text), color);
}

}  // namespace kit
