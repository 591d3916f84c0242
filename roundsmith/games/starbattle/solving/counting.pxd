@cython.final
cdef class Bands:
    cdef Position position
    cdef vector[Units] reaching, before, after, regions
    cdef vector[int] need, room

    @cython.locals(width=int, kind=int, first=int, last=int)
    cdef bint finds(self, bint partial) noexcept
    @cython.locals(kind=int, offset=int, line=int, mirrored=int)
    cdef void survey(self) noexcept
    @cython.locals(lines=Units)
    cdef bint applies(self, int first, int last, bint partial) noexcept
    @cython.locals(need=int)
    cdef int need_of(self, Units regions) noexcept
    cdef bint is_full(self, Units sources, Units within, int spare) noexcept
    @cython.locals(zone=Cells, spare=int, bounded=Units, boxes=int, sources=Units, within=Units)
    cdef bint counts_parts(self, Units lines, Units regions, int need, bint outside) noexcept
    @cython.locals(least=int)
    cdef bint fills_a_part(self, Units regions, Cells zone, int spare, Units sources, Units within) noexcept
