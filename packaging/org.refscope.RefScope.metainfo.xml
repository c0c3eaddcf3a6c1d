<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.refscope.RefScope</id>
  <name>RefScope</name>
  <summary>Train, inspect and probe models of referential form</summary>
  <developer_name>The RefScope project</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Will a writer refer to an entity by a name, a description, a pronoun or a demonstrative? RefScope is a workbench
      for that question.
    </p>
    <ul>
      <li>Browse a corpus of referring expressions, such as WebNLG or GREC</li>
      <li>Train neural networks and decision trees on it</li>
      <li>See what a model attends to, and probe what it encodes</li>
      <li>Find and correct wrong labels, and retrain</li>
    </ul>
  </description>
  <launchable type="desktop-id">refscope.desktop</launchable>
  <provides>
    <binary>refscope</binary>
    <binary>refscope-cli</binary>
    <mediatype>application/x-refscope-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
