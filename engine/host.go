package engine

import "strata/engine/internal/bridge"

// Host is the engine behind Strata's own Web Worker. Its messages are private to the shell that it
// ships with, and change between releases.
type Host struct{ inner *bridge.Host }

// NewHost makes a host with no runs.
func NewHost() *Host { return &Host{bridge.NewHost()} }

// Handle answers one request, with JSON and the bulk data that it refers to. The data is good until the next call.
func (h *Host) Handle(message []byte) (reply, data []byte) { return h.inner.Handle(message) }
