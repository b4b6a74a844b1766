package statement_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/mazejudge/problems"
)

func TestTheBuiltInsHaveNoFault(t *testing.T) {
	for _, name := range problems.Names() {
		for _, files := range []folder{builtIn(t, name), builtInChinese(t, name)} {
			mustNotSay(t, files.faults(t), "line")
			files["statement.md"] = files.filled(t)
			mustNotSay(t, files.faults(t), "line")
		}
	}
}

func TestAChangedBuiltInIsCaught(t *testing.T) {
	changes := []struct{ old, changed, says string }{
		{`"1s"`, `"2s"`, "time limit"},
		{`"1s"`, `"500ms"`, "time limit"},
		{`"256MiB"`, `"128MiB"`, "memory limit"},
		{`(?m)^rows = \d+`, "rows = 2000", "2000 rows"},
		{`(?m)^cols = \d+`, "cols = 2000", "2000 columns"},
		{`(?ms)^rows = \d+(.*\nname = "large"\npoints = 30\n).*`, "rows = 10$1", "10 rows"},
		{`wall = "."`, `wall = "X"`, "no valid input"},
		{`free = "."`, `free = "_"`, "no valid input"},
		{`wall = (".")\nfree = (".")`, "wall = $2\nfree = $1", "is a wall, but"},
		{`origin = 0`, "origin = 1", "example"},
		{`origin = 1`, "origin = 0", "example"},
		{`points = 20`, "points = 25", "the group basic 20 points, but the group has 25"},
	}
	for _, name := range released {
		for _, change := range changes {
			for _, files := range []folder{builtIn(t, name), builtInChinese(t, name)} {
				old := regexp.MustCompile(change.old)
				if strings.HasPrefix(change.old, "origin") && !old.MatchString(files["problem.toml"]) {
					continue
				}
				files["problem.toml"] = old.ReplaceAllString(files["problem.toml"], change.changed)
				if faults := files.faults(t); !strings.Contains(faults, change.says) {
					t.Errorf("%.20q with %s has the faults:\n%s", files["statement.md"], change.changed, faults)
				}
			}
		}
	}
}

// layouts have a place for an input, and then one for its output. A ~ stands for a backtick.
var layouts = []string{
	"## Sample Input\n\n~~~\n%s\n~~~\n\n## Sample Output\n\n~~~\n%s\n~~~\n",
	"### Sample Input 1\n~~~text\n%s\n~~~\n### Output for Sample Input 1\n~~~\n%s\n~~~\nIt goes round.\n",
	"Example 1\n---------\n**Input:**\n~~~\n%s\n~~~\n**Expected output:**\n~~~\n%s\n~~~",
	"## Example 1\n\n~~~\n%s\n~~~\n\n~~~\n%s\n~~~\n",
	"## Example\n~~~\nInput:\n%s\n\nOutput:\n%s\n\nExplanation:\nIt takes 4 steps.\n~~~\n",
	"## Input\n\n~~~\nn m\nrow_1\n...\n~~~\n## Examples\n### Input\n~~~\n%s\n~~~\n### Output\n~~~\n%s\n~~~\n",
	"Input:\n~~~\n%s\n~~~\nOutput:\n~~~\n%s\n~~~\n",
	"For example, given the input\n~~~\n%s\n~~~\nyour program should print\n~~~\n%s\n~~~\n",
	"### 【输入样例】\n~~~\n%s\n~~~\n### 【输出样例】\n~~~\n%s\n~~~\n",
	"## 样例 #1\n### 样例输入 #1\n~~~\n%s\n~~~\n### 样例输出 #1\n~~~\n%s\n~~~\n",
	"示例1：\r\n\r\n输入：\r\n~~~\r\n%s\r\n~~~\r\n输出：\r\n~~~\r\n%s\r\n~~~\r\n",
	"**输入样例一：**\n~~~\n%s\n~~~\n**输出样例一：**\n~~~\n%s\n~~~\n错误的输出：\n~~~\n9\n~~~\n",
	"测试输入：\n~~~\n%s\n~~~\n预期输出：\n~~~\n%s\n~~~\n",
	"~~~input1\n%s\n~~~\n\n~~~output1\n%s\n~~~\n",
	"Sample input 1\n~~~\n%s\n~~~\nSample input 2\n~~~\n1 2\nST\n~~~\n" +
		"Sample output 1\n~~~\n%s\n~~~\nSample output 2\n~~~\n1\n~~~\n",
}

func TestExamplesAreFoundUnderTheLabelsThatPeopleUse(t *testing.T) {
	try := func(layout, newline string) {
		faults := func(input, output string) string {
			text := fmt.Sprintf(strings.ReplaceAll(layout, "~", "`"), strings.ReplaceAll(input, "\n", newline), output)
			return small(text).faults(t)
		}
		right, badInput, badOutput := faults("2 3\nS#T\n...", "4"), faults("2 3\nA#B\n...", "4"), faults("2 3\nS#T\n...", "5")
		if right != "" || !strings.Contains(badInput, "no valid input") || !strings.Contains(badOutput, "not accepted") {
			t.Errorf("%q gives\n%q\n%q\n%q", layout, right, badInput, badOutput)
		}
	}
	for _, layout := range layouts {
		try(layout, "\n")
	}
	try("Input:\n\n    %s\n\nOutput:\n\n    %s\n", "\n    ")
	try("Sample Input:\n\t%s\nSample Output:\n\t%s\n", "\n\t")
}

func TestAWrittenLimitIsCaughtAtItsLine(t *testing.T) {
	// Each is true with the first value, and false with the second.
	for _, test := range [][3]string{
		{"Time limit: %s s", "1.00", "2"},
		{"time limit per test %s", "1 second", "2 seconds"},
		{"| **Time Limit** | %sMS |", "1000", "3000"},
		{"Time limit: C/C++ %s s, Java 20 s", "1", "2"},
		{"Your program must finish within %s sec.", "1", "0.5"},
		{"时间限制：%s秒", "1", "2"},
		{"Memory Limit: %s", "262144K", "65536K"},
		{"memory limit per test: %s megabytes", "256", "512"},
		{"时间限制: 1000 ms 内存限制: %s KB", "262,143", "131072"},
		{"1 ≤ n, m ≤ %s", "100", "1000"},
		{`- $1 \le H, W \le %s$`, "10^2", `2 \times 10^{3}`},
		{"* 1 <= *R*, *C* <= %s", "100", "50"},
		{"第一行是两个整数n和m(1≤n，m≤%s)，表示行数和列数。", "100", "40"},
		{"对于 100%% 的数据，$n,m \\leq %s$。", "100", "1,000"},
		{"There are `a` rows (`1 <= a <= %s`).", "100", "99"},
		{"An N × N grid, where 0 < N < %s.", "101", "20"},
		{"The maze is no larger than %s.", "100 x 100", "1000×1000"},
		{"It has at most %s columns.", "100", "80"},
		{"Sizes: %s ≤ n, m ≤ 100.", "2", "3"},
		{"- large (%s pts)", "60", "70"},
		{"The group `shortest` is worth %s points.", "40", "30"},
		{"%s points for `large`", "60", "6"},
		{"- `large`: at most %s", "30×30", "20×20"},
		{"1 <= R <= 100 and 1 <= C <= %s", "100", "150"},
		{"If there is no path, print `%s`.", "-1", "IMPOSSIBLE"},
		{"'%s' represents a wall.", "#", "."},
		{"时间限制：C/C++ %s秒，其他语言 2 秒", "1", "3"},
		{"总时间限制: %sms", "1000", "2000"},
		{"每个测试点的运行时间不得超过 %s 秒。", "1", "2"},
		{"程序必须在%s秒内运行结束。", "1", "3"},
		{"内存占用不超过 %s 兆。", "256", "128"},
		{"迷宫的行数和列数均不超过%s。", "100", "50"},
		{"行数、列数都在 %s 到 100 之间。", "1", "3"},
		{"行数不超过 100，列数不超过 %s。", "100", "80"},
		{"迷宫最多有 100 行、%s 列。", "100", "80"},
		{"地图的大小至多为 %s。", "100×100", "50*50"},
		{"对于所有测试点，1≤n,m≤%s。", "100", "500"},
		{"第 1 行是 n 和 m，1≤n,m≤%s 分别表示行数和列数。", "100", "500"},
		{"测试组 large 占 %s 分。", "60", "50"},
		{"其中 shortest 组共%s分。", "40", "50"},
		{"- `large`（60 分）：迷宫不超过 %s。", "30×30", "20×20"},
		{"若无解，则输出“%s”。", "-1", "NO"},
		{"其中%s是障碍物。", "#", "."},
	} {
		faults := func(value string) string { return small("# Title\n\n" + fmt.Sprintf(test[0], value)).faults(t) }
		right, wrong := faults(test[1]), faults(test[2])
		if right != "" || !strings.HasPrefix(wrong, "statement.md line 3: ") || strings.Contains(wrong, "\n") {
			t.Errorf("%q gives %q, and then %q", test[0], right, wrong)
		}
	}
	mustSay(t, small("## Time limit\n\n2 seconds\n").faults(t), "line 3: ")
	mustSay(t, small("| Group | Size | Points |\n|---|---|---|\n| large | 30 | 50 |\n").faults(t), "line 3: ")
}

func TestPromisesOfTheCasesAreChecked(t *testing.T) {
	faults := func(text string) string {
		files := small(text).changed(t, "[input]", "[input]\nmazes = 'count'", `"snake",`, `"walled", mazes = 12,`)
		files["cases/sample/a.in"] = "1\n" + files["cases/sample/a.in"]
		return files.faults(t)
	}
	mustSay(t, faults("The first line has T (1 <= T <= 10), the number of mazes."), "a case has 12 mazes")
	mustSay(t, faults("There are at most 5 test cases."), "a case has 12 mazes")
	mustSay(t, faults("输入最多包含 5 组测试数据。"), "a case has 12 mazes")
	mustSay(t, faults("数据保证从起点到终点至少有一条通路。"), "has a maze with no path")
	mustNotSay(t, faults("不保证有解。每个输入最多有 20 个迷宫。"), "line")
	mustSay(t, faults("You may assume that there is always a path."), "large/walled-30x30 has a maze with no path")
	mustNotSay(t, faults("T is the number of mazes.\n\nT ≤ 20. Do not assume that there is always a path."), "line")
}

func TestWhatMayMeanSomethingElseIsNoFault(t *testing.T) {
	for _, text := range []string{
		"Keep source lines to at most 80 columns.",
		"In shortest tests, 1 <= n, m <= 10.",
		"You may assume that there is always a path.",
		"Java has a time limit of 20 seconds.",
		"Write it in Python.\n\nTime limit: 12 s. Memory limit: 768 MB.",
		"Time limit: 1 s (Java: 2.5 s)",
		"The compiler's time limit is 30 seconds. Each step takes 2 seconds. The file may have 64 KB.",
		"The time limit is strict: 2 searches will not fit. The memory limit is 2 more things to mind.",
		"For 30% of the data, 1 ≤ n, m ≤ 10.",
		"- 1 ≤ n, m ≤ 100\n- 5 ≤ n, m ≤ 10 (a warm-up)",
		"## Subtasks\n\n1. n, m ≤ 10\n",
		"For half of the points:\n\n- n, m ≤ 10\n",
		"There are n rows and m columns, with n × m ≤ 10000, n*m ≤ 10^4 and n + m ≤ 200.",
		"1 ≤ T ≤ 20, 0 ≤ x, y ≤ 99, 0 ≤ r, c ≤ 99, and n ≤ 7.",
		"Take a 5×5 maze. Try mazes of up to 4×4 by hand. Your report may have at most 30 lines.",
		"Find the shortest path (20 points).\n\n- `style`, 10 points\n- `large`: 5 points for each case",
		"In the picture, . is a wall.",
		"代码的行数不超过 200。实验报告不超过 30 行。输出最多 2 行。每行最多 80 列。",
		"对于前 3 组数据，n,m≤10。对于 30％ 的数据，行数和列数不超过 20。有一半的迷宫不超过 10×10。",
		"可以先手工模拟不超过 4×4 的迷宫。数组最大为 105×105 即可。",
		"当 n,m≤10 时，可以用深度优先搜索。如果迷宫最多有 5 行，也可以枚举。",
		"## 选做\n\n行数和列数不超过 5000。",
		"Java 程序的运行时间不得超过 20 秒。编译的时间限制为 30 秒。每走一步需要 2 秒。",
		"所有测试点的运行时间之和不得超过 60 秒。",
		"- `large`：5 分/测试点\n- `shortest`：每个测试点 4 分",
		"示意图中 . 是墙。字符 . 不是墙。",
		"输入：\n~~~\n2 3\nS#T\n...\n~~~\n输出：\n~~~\n5\n~~~\n这是错的，它数的是格子。",
		"## Input\n\n~~~\nH W\nS_1\n~~~\n\n## Output\n\n~~~\nanswer\n~~~",
		"## Input\n\n~~~\n3 3\n~~~\n\nThat is the first line.\n\n## Sample Output\n\n~~~\n7\n~~~",
		"## Example\n\n~~~\n#####\n#S T#\n#####\n~~~\n\n~~~\n#####\n#S*T#\n#####\n~~~",
		"## Example\n\n~~~\n2 3\nS#T\n...\n~~~\n\n~~~\nS#T\n***\n~~~",
		"Sample input\n~~~\n100 100\nS..#..\n...\n~~~",
		"Sample input\n~~~\n2 3   <- the size\nS#T\n...\n~~~",
		"Sample input\n~~~\nn = 2, grid = [\"S#T\", \"...\"]\n~~~",
		"Sample run\n~~~\nEnter the size: 2 3\n~~~\n~~~\n4\n~~~",
		"## An example of invalid input\n\nInput:\n~~~\n2 3\nS#T\n~~~",
		"Input:\n~~~\n2 3\nS#T\n...\n~~~\nOutput:\n~~~\n5\n~~~\nThis is wrong: it counts cells.",
		"Input:\n~~~\n2 3\nS#T\n...\n~~~\nWrong output:\n~~~\n5\n~~~",
		"~~~c\n// Time limit: 5 s, 1 <= n, m <= 7\n~~~",
	} {
		if faults := small(strings.ReplaceAll(text, "~", "`")).faults(t); faults != "" {
			t.Errorf("%q gives %s", text, faults)
		}
	}
}

func TestAnExampleMayFollowTheRuleOfAnyGroup(t *testing.T) {
	const roundabout = "Input:\n\n    2 2\n    ST\n    ..\n\nOutput:\n\n    DRU\n"
	files := small(roundabout).changed(t, `"length"`, `"moves"`)
	mustSay(t, files.faults(t), "line 9: this example's output is not accepted")
	mustNotSay(t, files.changed(t, "hidden = true", "shortest = false").faults(t), "line")
}
