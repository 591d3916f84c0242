@cython.final
cdef class Kernel:
    cdef Position position

    cpdef copy_marks(self, Kernel other)
