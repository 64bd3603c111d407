<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mcaddon">
    <comment>Minecraft Bedrock add-on</comment>
    <comment xml:lang="de">Minecraft-Bedrock-Add-on</comment>
    <comment xml:lang="zh_CN">Minecraft 基岩版附加包</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.mcaddon"/>
  </mime-type>
  <mime-type type="application/x-mcpack">
    <comment>Minecraft Bedrock pack</comment>
    <comment xml:lang="de">Minecraft-Bedrock-Paket</comment>
    <comment xml:lang="zh_CN">Minecraft 基岩版包</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.mcpack"/>
  </mime-type>
  <mime-type type="application/x-mctemplate">
    <comment>Minecraft Bedrock world template</comment>
    <comment xml:lang="de">Minecraft-Bedrock-Weltvorlage</comment>
    <comment xml:lang="zh_CN">Minecraft 基岩版世界模板</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.mctemplate"/>
  </mime-type>
  <mime-type type="application/x-mcworld">
    <comment>Minecraft Bedrock world</comment>
    <comment xml:lang="de">Minecraft-Bedrock-Welt</comment>
    <comment xml:lang="zh_CN">Minecraft 基岩版世界</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.mcworld"/>
  </mime-type>
</mime-info>
