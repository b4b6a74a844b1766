<?php
// The textbook's search: arrays keyed by "r,c", fgets and echo.
[$rows, $cols] = array_map("intval", explode(" ", trim(fgets(STDIN))));
$maze = [];
for ($r = 0; $r < $rows; $r++) {
    $maze[$r] = array_map("intval", explode(" ", trim(fgets(STDIN))));
    foreach ($maze[$r] as $c => $value) {
        if ($value === 3) $start = [$r, $c];
        if ($value === 4) $goal = [$r, $c];
    }
}
$visited = [implode(",", $goal) => true];
$parent = [];
$waiting = new SplQueue();
$waiting->enqueue($goal);
while (!$waiting->isEmpty()) {
    [$r, $c] = $waiting->dequeue();
    foreach ([[$r + 1, $c], [$r - 1, $c], [$r, $c + 1], [$r, $c - 1]] as [$nr, $nc]) {
        if (empty($maze[$nr][$nc]) || isset($visited["$nr,$nc"])) continue;
        $visited["$nr,$nc"] = true;
        $parent["$nr,$nc"] = [$r, $c];
        $waiting->enqueue([$nr, $nc]);
    }
}
for ($at = $start; $at !== null; $at = $parent[implode(",", $at)] ?? null) echo "$at[0] $at[1]\n";
