package node

import "slices"

// Extend is append for a list that grows on every tick and sheds its front. Append alone would keep finding it new memory.
func Extend[T any](list []T, more ...T) []T {
	const spare = 128
	if len(list)+len(more) > cap(list) {
		list = slices.Grow(list, len(more)+max(len(list), spare))
	}
	return append(list, more...)
}

// DropFirst removes the first n of a list that nothing else shares, at a cost that does not grow with its length.
func DropFirst[T any](list []T, n int) []T {
	const short = 64 // up to here, moving the rest down costs less than walking into new memory
	switch {
	case n <= 0:
		return list
	case len(list)-n > short:
		return list[n:]
	default:
		return slices.Delete(list, 0, n)
	}
}
