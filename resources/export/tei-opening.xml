<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">
<teiHeader xml:lang="en">
 <fileDesc>
  <titleStmt><title type="full">{title}</title></titleStmt>
  <publicationStmt>
   <publisher>Unpublished</publisher>
   <availability status="unknown">
    <licence>No licence has been chosen. The terms of the source texts apply.</licence>
   </availability>
  </publicationStmt>
 </fileDesc>
 <profileDesc>
  <langUsage><language ident="{language}" role="objectLanguage">{language}</language></langUsage>
 </profileDesc>
</teiHeader>
<text><body>
