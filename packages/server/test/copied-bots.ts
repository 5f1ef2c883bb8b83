// One bot in each language, written with `$` before each name of its own, so that a test can rename it.

/** For each file: two functions, in the language's own comment sign. */
export const PROGRAMS = {
  "bot.py": [
    "#",
    `def $best($scores, $limit):
    $top = 0
    for $i in range(1, len($scores)):
        if $scores[$i] > $scores[$top] and $scores[$i] < $limit * 3:
            $top = $i
    return $top`,
    `def $count($history, $size):
    $seen = [0] * ($size + 1)
    for $age, $move in enumerate($history[-20:]):
        $seen[$move % $size] += 0.9 ** $age if $move != "boom" else -1
    return $seen`,
  ],
  "bot.ts": [
    "//",
    `function $best($scores: number[], $limit: number) {
  let $top = 0;
  for (let $i = 1; $i < $scores.length; $i++) if ($scores[$i] > $scores[$top] && $scores[$i] < $limit * 3) $top = $i;
  return $top;
}`,
    `function $count($history: number[], $size: number) {
  const $seen = new Array($size + 1).fill(0);
  $history.slice(-20).forEach(($move, $age) => { $seen[$move % $size] += 0.9 ** $age; });
  return $seen;
}`,
  ],
  "bot.cpp": [
    "//",
    `int $best(const std::vector<double>& $scores, int $limit) {
  int $top = 0;
  for (int $i = 1; $i < $scores.size(); $i++) if ($scores[$i] > $scores[$top] && $scores[$i] < $limit * 3'000) $top = $i;
  return $top;
}`,
    `void $count(double* $seen, int* $history, int $size) {
  while ($size-- > 0) $seen[*$history++ % 20] += pow(0.9, $size) / ('a' + $size);
}`,
  ],
  "Bot.java": [
    "//",
    `static int $best(double[] $scores, int $limit) {
  int $top = 0;
  for (int $i = 1; $i < $scores.length; $i++) if ($scores[$i] > $scores[$top] && $scores[$i] < $limit * 3) $top = $i;
  return $top;
}`,
    `private void $count(Map<Integer, Double> $seen, List<Integer> $history) {
  for (int $move : $history) $seen.merge($move % 20, Math.pow(0.9, $seen.size()), Double::sum);
}`,
  ],
  "bot.rs": [
    "//",
    `fn $best<'$life>($scores: &'$life [f64], $limit: f64) -> usize {
    let mut $top = 0;
    for $i in 1..$scores.len() { if $scores[$i] > $scores[$top] && $scores[$i] < $limit * 3.0 { $top = $i; } }
    $top
}`,
    `fn $count($seen: &mut Vec<f64>, $history: &[usize]) {
    for ($age, $step) in $history.iter().rev().take(20).enumerate() { $seen[*$step] += 0.9_f64.powi($age as i32); }
}`,
  ],
  "main.go": [
    "//",
    `func $best($scores []float64, $limit float64) int {
	$top := 0
	for $i := 1; $i < len($scores); $i++ { if $scores[$i] > $scores[$top] && $scores[$i] < $limit*3 { $top = $i } }
	return $top
}`,
    `func $count($seen map[int]float64, $history []int) {
	for $age, $move := range $history { $seen[$move%20] += math.Pow(0.9, float64($age)) }
}`,
  ],
};

export const original = (file) => PROGRAMS[file].slice(1).join("\n\n").replaceAll("$", "");

/** With other names, numbers and layout, a comment on each line, and its functions the other way round. */
export function disguised(file) {
  const [comment, first, second] = PROGRAMS[file];
  return `${second}\n${first}`
    .replace(/\$(\w+)/g, (_, name) => `my_${[...name].reverse().join("")}`)
    .replaceAll("20", "25")
    .replaceAll(" = ", "=")
    .replaceAll("\n", ` ${comment} it's "all my own\r\n`);
}
