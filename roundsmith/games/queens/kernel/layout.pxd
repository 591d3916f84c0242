cimport cython
from .cells cimport *
from .dice cimport Dice
from .grid cimport Grid
from .position cimport Position

@cython.final
cdef class Layout:
    cdef Position position
    cdef Grid grid
    cdef Dice dice
    cdef int size, taker, giver
    cdef Cells tigers, strip
    cdef vector[Cells] barred
    cdef vector[int] spare

    cdef bint draw_solution(self) noexcept
    cdef void sow(self) noexcept
    cdef void lift_bars(self) noexcept
    cdef int any_of(self, Cells cells) noexcept
    cdef int area_of(self, int region) noexcept
    cdef bint choose_push(self, int taker, bint whole) noexcept
    cdef int added_corners(self) noexcept
    cdef void push(self) noexcept
    cdef void take_back(self) noexcept
    cdef void hand(self, Cells cells, int region) noexcept
    @cython.locals(named=int)
    cdef void reletter(self) noexcept
