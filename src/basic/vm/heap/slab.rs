//! Values known by small numbers, which are used again once they are freed.

/// No value has the handle 0, so a zeroed word names none.
#[derive(Clone, Default)]
pub struct Slab<T> {
    values: Vec<T>,
    free: Vec<u32>,
}

impl<T: Default> Slab<T> {
    #[inline(always)]
    pub fn get(&self, handle: u32) -> Option<&T> {
        self.values.get(handle.wrapping_sub(1) as usize)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, handle: u32) -> Option<&mut T> {
        self.values.get_mut(handle.wrapping_sub(1) as usize)
    }

    pub fn insert(&mut self, value: T) -> u32 {
        let Some(handle) = self.free.pop() else {
            self.values.push(value);
            return self.values.len() as u32;
        };
        self[handle] = value;
        handle
    }

    pub fn remove(&mut self, handle: u32) -> T {
        let value = std::mem::take(&mut self[handle]);
        self.free.push(handle);
        value
    }

    /// The most values that it has had at once.
    pub fn extent(&self) -> usize {
        self.values.len()
    }
}

impl<T> std::ops::Index<u32> for Slab<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, handle: u32) -> &T {
        &self.values[handle as usize - 1]
    }
}

impl<T> std::ops::IndexMut<u32> for Slab<T> {
    #[inline(always)]
    fn index_mut(&mut self, handle: u32) -> &mut T {
        &mut self.values[handle as usize - 1]
    }
}
