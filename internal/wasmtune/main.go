// Command wasmtune makes the WebAssembly that Go compiles faster, and smaller to download.
// docs/performance.md says what it changes and what that gains.
//
//	wasmtune [-loops PATTERN] [-traces] INPUT OUTPUT
package main

import (
	"flag"
	"log"
	"os"
	"regexp"
)

type options struct {
	// loops matches the functions whose loops are worth a second copy of their code.
	loops      *regexp.Regexp
	keepTraces bool
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("wasmtune: ")
	o := options{loops: regexp.MustCompile("")}
	flag.TextVar(o.loops, "loops", o.loops, "give real loops only to the functions whose names match this `pattern`")
	flag.BoolVar(&o.keepTraces, "traces", false, "keep the names and lines that stack traces print")
	if flag.Parse(); flag.NArg() != 2 {
		log.Fatal("give the file to read and the file to write")
	}
	module, err := os.ReadFile(flag.Arg(0))
	if err == nil {
		module, err = tune(module, o)
	}
	if err == nil {
		err = os.WriteFile(flag.Arg(1), module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func tune(module []byte, o options) ([]byte, error) {
	sections, err := readSections(module)
	if err != nil {
		return nil, err
	}
	names, err := functionNames(sections)
	if err != nil {
		return nil, err
	}
	content := map[byte][]byte{}
	for _, s := range sections {
		content[s.id] = s.content
	}
	imports := (&reader{content[importSection]}).number() // Go imports nothing but functions.
	code := readCode(content[functionSection], content[codeSection], imports)
	if err := code.tune(names, o.loops); err != nil {
		return nil, err
	}
	content[functionSection], content[codeSection] = code.sections()
	if content[dataSection], err = tuneData(content[dataSection], o); err != nil {
		return nil, err
	}

	out := []byte(moduleHeader)
	for _, s := range sections {
		if s.id != customSection {
			out = appendSized(append(out, s.id), content[s.id])
		} else if o.keepTraces {
			out = appendSized(append(out, s.id), s.content)
		}
	}
	return out, nil
}

func tuneData(content []byte, o options) ([]byte, error) {
	start, memory, err := joinSegments(content)
	if err != nil {
		return nil, err
	}
	if !o.keepTraces && !blankTraces(memory) {
		log.Print("this Go lays out its function table in a new way, so the traces are kept")
	}
	return oneSegment(start, memory), nil
}
