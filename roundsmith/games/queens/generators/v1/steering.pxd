

@cython.final
cdef class Steerer:
    cdef Layout layout
    cdef Target target
    cdef ShapeCost loose, strict
    cdef readonly Grader grader
    cdef int gap, nearest_gap
    cdef readonly int tries, repairs
    cdef readonly tuple nearest

    cdef int measure(self) noexcept
    cpdef bint on_target(self) noexcept
    @cython.locals(nearest=int, idle=int)
    cpdef bint steer(self, int patience)
    @cython.locals(whole=bint)
    cdef bint choose_move(self) noexcept
    cdef bint push_if_nearer(self) noexcept
    cpdef void tidy(self, int pushes) noexcept
    cdef note_if_nearest(self)
