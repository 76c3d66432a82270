//! A short list that is filled without a branch, since a wrong guess costs more than a wasted write.

const CAPACITY: usize = 128;

pub struct Batch<T> {
    items: [T; CAPACITY],
    length: usize,
}

impl<T: Copy + Default> Default for Batch<T> {
    fn default() -> Self {
        Self { items: [T::default(); CAPACITY], length: 0 }
    }
}

impl<T> Batch<T> {
    /// There must be room for `item`, even if it is not wanted.
    #[inline]
    pub fn push_if(&mut self, item: T, wanted: bool) {
        self.items[self.length % CAPACITY] = item;
        self.length += usize::from(wanted);
    }

    /// Hands the items to `take`, unless `room` more would fit.
    #[inline]
    pub fn make_room(&mut self, room: usize, take: impl FnOnce(&[T])) {
        if self.length > CAPACITY - room {
            take(&self.items[..self.length]);
            self.length = 0;
        }
    }

    pub fn finish(&self, take: impl FnOnce(&[T])) {
        take(&self.items[..self.length]);
    }
}
