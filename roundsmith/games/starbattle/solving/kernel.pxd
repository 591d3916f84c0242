@cython.final
cdef class Kernel:
    cdef Position position
    cdef Ladder ladder
