//go:build js && wasm

// Command wasm is the engine for the browser. It gives its worker one function, strataHandle, which
// takes a request and returns the reply with its bulk data.
package main

import (
	"runtime"
	"syscall/js"

	"strata/engine"
)

func main() {
	// The ballast is never touched, so it takes no real memory. The collector runs when the heap has
	// doubled, and counts this, which spares a small search a collection as long as itself.
	ballast := make([]byte, 12<<20)
	defer runtime.KeepAlive(ballast)

	host := engine.NewHost()
	js.Global().Set("strataHandle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, data := host.Handle([]byte(args[0].String()))
		if data == nil {
			return []any{string(reply), nil}
		}
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		return []any{string(reply), array}
	}))
	select {} // the function lives only as long as the program
}
