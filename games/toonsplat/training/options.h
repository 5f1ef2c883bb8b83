// The trainer's command line.
#pragma once
#include <map>

#include "files.h"

constexpr const char* USAGE = R"(Usage: train --learn policy|value --out FILE [options]

  --learn policy       Learn to choose moves, by playing
  --learn value        Learn to rate positions, by watching the policy in --from play
  --from FILE          The policy to start from. Without it, the weights start at random
  --out FILE           Where the weights go: a .ts file for a bot, or a .bin file to go on from
  --matches N          How many matches to play (1000)
  --batch N            Matches for each change to the weights (8)
  --opponents A,B,...  They take turns: self, rival, greedy, assign or shadow (self)
  --rate A[:B]         The learning rate, which goes from A to B (0.004:0.0001)
  --entropy A[:B]      A policy's reward for mixing its moves (0.03:0.012)
  --temperature T      How freely a watched policy mixes its moves (1)
  --trace-decay D      From 0, learn from the next tick's estimate, to 1, learn from the real result (0.9)
  --forecast W         The weight of a side task: forecasting each square's colour (0.02)
  --seed N             The same seed and options give the same weights (1))";

// A number that changes steadily during training.
struct Schedule {
    float first, last;
    float at(float progress) const { return first + (last - first) * progress; }
};

struct Options {
    Role role;
    std::string from, out;
    int matches, batch, seed;
    std::vector<std::string> opponents;
    Schedule rate, entropy;
    float temperature, traceDecay, forecast;

    Options(int argc, char** argv) {
        for (int i = 1; i < argc; i += 2) {
            if (!given.count(argv[i])) throw std::runtime_error(std::string("there is no option ") + argv[i] + ". See --help");
            if (i + 1 == argc) throw std::runtime_error(std::string(argv[i]) + " needs a value");
            given[argv[i]] = argv[i + 1];
        }
        if (given["--learn"] != "policy" && given["--learn"] != "value") refuse("--learn", "policy or value");
        role = given["--learn"] == "policy" ? Role::POLICY : Role::VALUE;
        from = given["--from"], out = given["--out"];
        if (out.empty()) refuse("--out", "a file");
        if (from.empty() && role == Role::VALUE) refuse("--from", "the file of a policy to watch");
        matches = number("--matches", 1, 100'000'000), batch = number("--batch", 1, matches);
        seed = number("--seed", 0, 1'000'000'000);
        rate = schedule("--rate"), entropy = schedule("--entropy");
        temperature = number("--temperature", 0.01f, 10.0f);
        if (role == Role::POLICY && temperature != 1) refuse("--temperature", "1 when a policy is learning");
        traceDecay = number("--trace-decay", 0.0f, 1.0f), forecast = number("--forecast", 0.0f, 1.0f);
        std::istringstream names(given["--opponents"] + ",");
        for (std::string name; std::getline(names, name, ',');) opponents.push_back(name);
    }

private:
    std::map<std::string, std::string> given = {
        {"--learn", ""},          {"--from", ""},          {"--out", ""},
        {"--matches", "1000"},    {"--batch", "8"},        {"--opponents", "self"},
        {"--temperature", "1"},   {"--seed", "1"},         {"--rate", "0.004:0.0001"},
        {"--trace-decay", "0.9"}, {"--forecast", "0.02"},  {"--entropy", "0.03:0.012"},
    };

    [[noreturn]] void refuse(const std::string& name, const std::string& expected) {
        throw std::runtime_error(name + " must be " + expected + ", got \"" + given[name] + "\"");
    }

    template <class Number>
    Number parse(const std::string& name, const std::string& text, Number least, Number most) {
        std::istringstream in(text);
        Number value;
        if (in >> value && in.eof() && value >= least && value <= most) return value;
        std::ostringstream expected;
        expected << (std::is_integral_v<Number> ? "a whole number" : "a number") << " from " << least << " to " << most;
        refuse(name, expected.str());
    }

    template <class Number>
    Number number(const std::string& name, Number least, Number most) {
        return parse(name, given[name], least, most);
    }

    Schedule schedule(const std::string& name) {
        const std::string& text = given[name];
        const size_t colon = text.find(':');
        const std::string last = colon == std::string::npos ? text : text.substr(colon + 1);
        return {parse(name, text.substr(0, colon), 0.0f, 1.0f), parse(name, last, 0.0f, 1.0f)};
    }
};
