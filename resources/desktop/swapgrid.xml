<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-swapgrid">
    <comment>SwapGrid board</comment>
    <comment xml:lang="zh_CN">SwapGrid 图板</comment>
    <sub-class-of type="application/json"/>
    <icon name="swapgrid"/>
    <glob pattern="*.swapgrid"/>
  </mime-type>
</mime-info>
