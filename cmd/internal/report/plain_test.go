package report

import (
	"os/exec"
	"runtime"
	"testing"
)

func TestPlainLeavesNothingThatSteersATerminal(t *testing.T) {
	if got, want := Plain("迷\x1b[2J\u202e\x00\r\xff\r\n\t"), `迷\x1b[2J\u202e\x00\r`+"\ufffd\n\t"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCommandsReadBackAsTheyWere(t *testing.T) {
	const name = `张三 it's $(echo "x") *.c`
	shell := []string{"sh", "-c", Command("printf", "%s", name)}
	if runtime.GOOS == "windows" {
		shell = []string{"powershell", "-Command", "[Console]::OutputEncoding = [Text.Encoding]::UTF8; " + Command("Write-Host", "-NoNewline", name)}
	}
	if got, err := exec.Command(shell[0], shell[1:]...).Output(); err != nil || string(got) != name {
		t.Errorf("got %q, error %v", got, err)
	}
}
