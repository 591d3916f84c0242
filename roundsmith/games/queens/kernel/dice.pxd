cimport cython

cdef unsigned long long MULTIPLIER, INCREMENT, WORD

@cython.final
cdef class Dice:
    cdef unsigned long long state

    cdef int below(self, int bound) noexcept
