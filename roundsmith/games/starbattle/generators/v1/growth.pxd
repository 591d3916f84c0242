@cython.final
cdef class Grower:
    cdef Ladder ladder
    cdef Position position
    cdef ShapeCost shape_cost
    cdef Walls walls
    cdef int techniques
    cdef readonly int tests

    cdef bint closes(self, Cells cells) noexcept
    cdef void push_if_solvable(self) noexcept
    @cython.locals(sound=bint)
    cdef bint mends_shapes(self) noexcept
    cdef void grow_once(self, int region) noexcept
    @cython.locals(number=int)
    cpdef void grow(self, int tries, int allowance) noexcept
