
@cython.final
cdef class Layout:
    cdef Position position
    cdef Grid grid
    cdef KernelRng rng
    cdef int size, taker, giver
    cdef Cells tigers, strip
    cdef vector[Cells] barred
    cdef vector[int] spare

    cdef bint draw_solution(self) noexcept
    cdef void start(self) noexcept
    cdef void lift_bars(self) noexcept
    cdef int any_of(self, Cells cells) noexcept
    cdef int area_of(self, int region) noexcept
    cdef bint choose_push(self, int taker, bint whole) noexcept
    cdef bint choose_pull(self, int giver, bint whole) noexcept
    cdef Cells front(self, int taker, int direction) noexcept
    cdef void cut(self, int taker, int direction, int cell, bint whole) noexcept
    cdef void push(self) noexcept
    cdef void take_back(self) noexcept
    cdef void refuse(self, Cells suspects) noexcept
    cdef void hand(self, Cells cells, int region) noexcept
    @cython.locals(named=int)
    cdef void reletter(self) noexcept
