

@cython.final
cdef class Grower:
    cdef Layout layout
    cdef Position position
    cdef Target target
    cdef ShapeCost cost
    cdef Trail trail, detour

    cpdef bint grow(self, int pushes) noexcept
    cdef bint start(self) noexcept
    cdef bint grow_evenly(self) noexcept
    cdef void enlarge(self, int region, int area) noexcept
    cdef void push_if_solvable(self) noexcept
    cdef bint repair_trail(self, int step, Cells moved) noexcept
    cdef int top_tier(self) noexcept
