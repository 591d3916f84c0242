@cython.final
cdef class Layout(Walls):
    cdef Position position

    cdef bint draw_solution(self) noexcept
    cdef void start(self) noexcept
