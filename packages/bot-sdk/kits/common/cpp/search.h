namespace kit {

// The milliseconds that you can still spend, counting down while you think. This is your whole clock, less a
// small reserve, so spending all of it is safe but leaves only turn_ms() for the next turn. With no clock, it
// is what the game's usual clock would have left. Seeds do not reproduce the matches of a bot that acts on it.
//
//     const double stop_at = 0.95 * kit::time_left_ms();   // spend a twentieth of it
//     while (kit::time_left_ms() > stop_at) improve_the_plan();
inline double time_left_ms() { return internal::time_left_ms(); }

// Like param(), for a number that can be set and tuned only to whole values.
inline int whole_param(const char* name, int default_value, int lowest, int highest) {
  return static_cast<int>(internal::declare_param(name, default_value, lowest, highest, " whole"));
}

}  // namespace kit
