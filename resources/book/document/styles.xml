<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
 <w:docDefaults>
  <w:rPrDefault><w:rPr><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria"/><w:sz w:val="20"/><w:szCs w:val="20"/><w:lang w:val="$language" w:bidi="$language"/></w:rPr></w:rPrDefault>
 </w:docDefaults>
 <w:style w:type="paragraph" w:default="1" w:styleId="Normal">
  <w:name w:val="Normal"/><w:qFormat/>
  <w:pPr><w:widowControl/>$bidi<w:spacing w:line="250" w:lineRule="auto"/></w:pPr>
 </w:style>
 <w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont">
  <w:name w:val="Default Paragraph Font"/><w:semiHidden/>
 </w:style>
 <w:style w:type="paragraph" w:styleId="Title">
  <w:name w:val="Title"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="4200" w:after="280"/><w:jc w:val="center"/></w:pPr>
  <w:rPr><w:sz w:val="64"/><w:szCs w:val="64"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:styleId="Subtitle">
  <w:name w:val="Subtitle"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:jc w:val="center"/></w:pPr>
  <w:rPr><w:i/><w:iCs/><w:sz w:val="30"/><w:szCs w:val="30"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:styleId="Heading1">
  <w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="40"/><w:jc w:val="center"/><w:outlineLvl w:val="0"/></w:pPr>
  <w:rPr><w:sz w:val="44"/><w:szCs w:val="44"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:styleId="Header">
  <w:name w:val="header"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="3" w:color="808080"/></w:pBdr><w:tabs><w:tab w:val="center" w:pos="4706"/><w:tab w:val="right" w:pos="9412"/></w:tabs></w:pPr>
  <w:rPr><w:smallCaps/><w:spacing w:val="16"/><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:styleId="Footer">
  <w:name w:val="footer"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:jc w:val="center"/></w:pPr>
  <w:rPr><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="Entry">
  <w:name w:val="Entry"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="150" w:after="10"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="Sense">
  <w:name w:val="Sense"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:ind w:left="255"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="NumberedSense">
  <w:name w:val="Numbered Sense"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="40"/><w:ind w:left="255" w:hanging="255"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="GeneralWords">
  <w:name w:val="General Words"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="40"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="Example">
  <w:name w:val="Example"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:ind w:left="255"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="RelatedWords">
  <w:name w:val="Related Words"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:ind w:left="255"/></w:pPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="SenseNote">
  <w:name w:val="Sense Note"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:ind w:left="255"/></w:pPr>
  <w:rPr><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="EntryNote">
  <w:name w:val="Entry Note"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="40"/></w:pPr>
  <w:rPr><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="SynonymNote">
  <w:name w:val="Synonym Note"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:pBdr><w:left w:val="single" w:sz="12" w:space="5" w:color="BFBFBF"/></w:pBdr><w:ind w:left="130"/></w:pPr>
  <w:rPr><w:sz w:val="18"/><w:szCs w:val="18"/></w:rPr>
 </w:style>
 <w:style w:type="paragraph" w:customStyle="1" w:styleId="SynonymNoteHeading">
  <w:name w:val="Synonym Note Heading"/><w:basedOn w:val="SynonymNote"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="80"/></w:pPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="Headword">
  <w:name w:val="Headword"/><w:qFormat/>
  <w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:b/><w:bCs/><w:sz w:val="24"/><w:szCs w:val="24"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="PartofSpeech">
  <w:name w:val="Part of Speech"/><w:qFormat/>
  <w:rPr><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="SenseNumber">
  <w:name w:val="Sense Number"/><w:qFormat/>
  <w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:b/><w:bCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="SenseName">
  <w:name w:val="Sense Name"/><w:qFormat/>
  <w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:b/><w:bCs/><w:caps/><w:spacing w:val="8"/><w:sz w:val="17"/><w:szCs w:val="17"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="Definition">
  <w:name w:val="Definition"/><w:qFormat/>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="SynonymMark">
  <w:name w:val="Synonym Mark"/><w:qFormat/>
  <w:rPr><w:color w:val="595959"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="ExampleText">
  <w:name w:val="Example Text"/><w:qFormat/>
  <w:rPr><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="ExampleSource">
  <w:name w:val="Example Source"/><w:qFormat/>
  <w:rPr><w:color w:val="595959"/><w:sz w:val="16"/><w:szCs w:val="16"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="ExampleHeadword">
  <w:name w:val="Example Headword"/><w:qFormat/>
  <w:rPr><w:b/><w:bCs/><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="SourceTitle">
  <w:name w:val="Source Title"/><w:basedOn w:val="ExampleSource"/><w:qFormat/>
  <w:rPr><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:styleId="Emphasis">
  <w:name w:val="Emphasis"/><w:qFormat/>
  <w:rPr><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="ComparedWord">
  <w:name w:val="Compared Word"/><w:qFormat/>
  <w:rPr><w:b/><w:bCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="SenseCount">
  <w:name w:val="Sense Count"/><w:qFormat/>
  <w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:color w:val="595959"/><w:sz w:val="15"/><w:szCs w:val="15"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="Relation">
  <w:name w:val="Relation"/><w:qFormat/>
  <w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:b/><w:bCs/><w:caps/><w:color w:val="595959"/><w:spacing w:val="8"/><w:sz w:val="15"/><w:szCs w:val="15"/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="UsageLabel">
  <w:name w:val="Usage Label"/><w:qFormat/>
  <w:rPr><w:i/><w:iCs/></w:rPr>
 </w:style>
 <w:style w:type="character" w:customStyle="1" w:styleId="CrossReference">
  <w:name w:val="Cross Reference"/><w:qFormat/>
  <w:rPr><w:smallCaps/></w:rPr>
 </w:style>
</w:styles>
