package locale

import "testing"

func TestATextHasTheLocaleOfItsProse(t *testing.T) {
	for text, want := range map[string]Locale{
		"走迷宫":    Chinese,
		"BFS 迷宫": Chinese,
		"\ufeff# 迷宫\r\n\r\n{{input}}\r\n\r\n{{output}}\r\n\r\n{{limits}}\r\n": Chinese,
		"实现 `int find_path(int rows, int cols)`。":                             Chinese,
		"代码：\n\n```c\nint main(void) { return a + b; }\n```\n":                Chinese,
		"范围：$1 \\le n, m \\le k$ <!-- to do: say more of it -->":              Chinese,
		"见 https://example.com/a/b/c 一文":                                      Chinese,
		"Find the way.":                                                       English,
		"If there is no path, print 无解 on a line.":                            English,
		"Print `无法从起点走到终点`.\n\n    最短的一条路径为\n":                                English,
		"迷路の最短経路問題":                                                           English,
		"迷路 最短 經路 문제":                                                         English,
		"Найдите путь":                                                        English,
		"":                                                                    "",
		"{{input}}\n\n```\ncode\n```\n\n1 2\n":                                "",
	} {
		if got := OfText(text); got != want {
			t.Errorf("%q is in %q, want %q", text, got, want)
		}
	}
}
