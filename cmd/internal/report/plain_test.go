package report

import (
	"os/exec"
	"runtime"
	"testing"
)

func TestPlainLeavesNothingThatSteersATerminal(t *testing.T) {
	got := Plain("迷\x1b[2J\u202e\x00\r\xff\r\n\t")
	want := `迷\x1b[2J\u202e\x00\r` + "\ufffd\n\t"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlainKeepsAJoinerOnlyWhereAScriptNeedsIt(t *testing.T) {
	const persianName = "علی\u200cرضا"
	got := Plain(persianName + " 1\u200c2")
	if got != persianName+` 1\u200c2` {
		t.Errorf("got %q", got)
	}
}

func TestCommandsReadBackAsTheyWere(t *testing.T) {
	const name = `张三 it's $(echo "x") *.c`
	shell := []string{"sh", "-c", Command("printf", "%s", name)}
	if runtime.GOOS == "windows" {
		const inUTF8 = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; "
		shell = []string{"powershell", "-Command", inUTF8 + Command("Write-Host", "-NoNewline", name)}
	}
	got, err := exec.Command(shell[0], shell[1:]...).Output()
	if err != nil || string(got) != name {
		t.Errorf("got %q, error %v", got, err)
	}
}
