package main

import (
	"fmt"
	"regexp"
)

// code is a module's own functions. Their indexes follow those of the functions that it imports.
type code struct {
	imports int
	types   []int
	bodies  [][]byte
}

func readCode(functionContent, codeContent []byte, imports int) *code {
	c := &code{imports: imports}
	types, bodies := reader{functionContent}, reader{codeContent}
	for range min(types.number(), bodies.number()) {
		c.types, c.bodies = append(c.types, types.number()), append(c.bodies, bodies.sized())
	}
	return c
}

func (c *code) tune(names map[int]string, loops *regexp.Regexp) error {
	for i := range len(c.bodies) {
		name := names[c.imports+i]
		f, err := readFunction(c.bodies[i])
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if f == nil {
			continue
		}
		c.bodies[i] = f.resumable()
		if flow := findLoops(f.successors()); flow != nil && loops.MatchString(name) {
			// In a function of its own, the copy for resuming costs the browser nothing until it is needed.
			resumable := c.imports + len(c.bodies)
			c.types, c.bodies = append(c.types, c.types[i]), append(c.bodies, c.bodies[i])
			c.bodies[i] = f.looping(flow, resumable)
		}
	}
	return nil
}

func (c *code) sections() (functionContent, codeContent []byte) {
	functionContent, codeContent = appendNumber(nil, len(c.bodies)), appendNumber(nil, len(c.bodies))
	for i, body := range c.bodies {
		functionContent, codeContent = appendNumber(functionContent, c.types[i]), appendSized(codeContent, body)
	}
	return functionContent, codeContent
}
