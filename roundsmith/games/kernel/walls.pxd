# Only `inline` keeps the calls of a base class out of the virtual table.
cdef class Walls:
    cdef Regions board
    cdef Grid grid
    cdef KernelRng rng
    cdef int size, taker, giver
    cdef Cells pieces, strip
    cdef vector[Cells] barred
    cdef vector[int] spare

    cdef inline void lift_bars(self) noexcept
    cdef inline int any_of(self, Cells cells) noexcept
    cdef inline int area_of(self, int region) noexcept
    cdef inline bint choose_push(self, int taker, bint whole) noexcept
    cdef inline bint choose_pull(self, int giver, bint whole) noexcept
    cdef inline Cells front(self, int taker, int direction) noexcept
    cdef inline bint cuts(self, int taker, int direction, int cell, bint whole) noexcept
    cdef inline void push(self) noexcept
    cdef inline void take_back(self) noexcept
    cdef inline void refuse(self, Cells suspects) noexcept
    cdef inline void hand(self, Cells cells, int region) noexcept
    @cython.locals(named=int)
    cdef inline void reletter(self) noexcept
