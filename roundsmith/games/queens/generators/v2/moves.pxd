@cython.final
cdef class Moves:
    cdef Draft draft
    cdef Grid grid
    cdef int long_slides, recuts, memory, tries, slot
    cdef vector[int] barred_until
    cdef Cells moved
    cdef vector[Cells] before

    cdef bint chance(self, int percent) noexcept
    @cython.locals(touched=Units, regions=int)
    cdef bint change(self, int cell) noexcept
    cdef void bar(self, int slot) noexcept
    cdef Cells region_at(self, int cell) noexcept
    cdef int line_across(self, int cell, int direction) noexcept
    @cython.locals(others=Cells, behind=Cells, direction=int)
    cdef bint slide(self, int cell) noexcept
    @cython.locals(walled=Cells)
    cdef Cells stretch_of_wall(self, int cell, int behind, int direction) noexcept
    @cython.locals(cells=Cells, old=Cells, new=Cells)
    cdef bint take_from_behind(self, int direction) noexcept
    @cython.locals(cells=Cells, beside=Cells, whole=Cells, piece=Cells, unchanged=bint)
    cdef bint recut(self, int cell) noexcept
    @cython.locals(rectangle=Cells, half=Cells)
    cdef Cells cutter(self, int cell) noexcept
    cdef Cells onward(self, int cell, int direction) noexcept
