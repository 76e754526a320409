<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-picnic">
    <comment>Picnic levels</comment>
    <comment xml:lang="zh_CN">Picnic 关卡</comment>
    <sub-class-of type="application/zip"/>
    <icon name="family.picnic.games"/>
    <glob pattern="*.picnic"/>
  </mime-type>
</mime-info>
