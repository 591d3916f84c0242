

@cython.final
cdef class ShapeCost:
    cdef Layout layout
    cdef Target target
    cdef int strictness, leeway
    cdef vector[int] by_area

    cdef int area_cost(self, int area) noexcept
    cdef bint finds_improvement(self) noexcept
    cdef int cost_of_push(self) noexcept
    cdef int cost_of_change(self, int region) noexcept
