@cython.final
cdef class BoardSearch:
    cdef Draft draft
    cdef Moves moves
    cdef readonly Solves solves
    cdef readonly Goal goal
    cdef readonly Repairer repairer
    cdef readonly Steerer steerer
