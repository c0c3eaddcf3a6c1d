<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-refscope-pack">
    <comment>RefScope pack</comment>
    <icon name="refscope"/>
    <glob pattern="*.refscope"/>
  </mime-type>
</mime-info>
