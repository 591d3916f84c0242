
cdef unsigned long long MULTIPLIER, INCREMENT, WORD

@cython.final
cdef class KernelRng:
    cdef unsigned long long state

    cdef int below(self, int bound) noexcept
