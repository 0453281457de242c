package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Env = env
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestATunedProgramDoesWhatTheNativeOneDoes(t *testing.T) {
	file := filepath.Join(t.TempDir(), "workout.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", file, "testdata/workout.go")
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := output(t, nil, "go", "run", "testdata/workout.go")
	runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js")

	lastSize := 0
	for _, loops := range []string{"^$", `^main\.`, ""} {
		tuned, err := tune(module, options{loops: regexp.MustCompile(loops)})
		if err != nil {
			t.Fatal(err)
		}
		if len(tuned) <= lastSize {
			t.Errorf("the pattern %q gave no more functions a second copy", loops)
		}
		lastSize = len(tuned)
		if err := os.WriteFile(file, tuned, 0o644); err != nil {
			t.Fatal(err)
		}
		// Go's wasm has room for only a few kilobytes of environment.
		if got := output(t, []string{"PATH=" + os.Getenv("PATH")}, "node", runner, file); got != want {
			t.Errorf("with loops in %q: got %s, want %s", loops, got, want)
		}
	}
}

func TestFindLoops(t *testing.T) {
	for name, c := range map[string]struct {
		successors [][]int
		want       *flow
	}{
		"no loop":     {[][]int{{1, 2}, {2}, {}}, nil},
		"two ways in": {[][]int{{1, 2}, {2}, {1, 3}, {}}, nil},
		"tested at the bottom": {
			[][]int{{2}, {2}, {1, 3}, {}},
			&flow{[][]int{{2}, nil, {3, 1}, nil}, []bool{false, false, true, false}},
		},
		"a branch that joins inside a loop": {
			[][]int{{1}, {2, 3}, {3}, {1}},
			&flow{[][]int{{1}, {2, 3}, nil, nil}, []bool{false, true, false, false}},
		},
	} {
		if got := findLoops(c.successors); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for module, want := range map[string]string{"MZ": "not a WebAssembly module", moduleHeader: "without -s"} {
		if _, err := tune([]byte(module), options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", module, err, want)
		}
	}
}
