<?xml version="1.0" encoding="UTF-8"?>
<!-- The POM under which the client library is published. The top-level build makes its jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.topicwarden</groupId>
  <artifactId>topicwarden-shadow</artifactId>
  <version>1.1.0</version>
  <name>Topic Warden client library</name>
  <description>Routes load-test records to shadow topics, and consumes them beside production</description>

  <dependencies>
    <!-- The service brings its own, so that this artifact never changes which version it gets. -->
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <version>3.9.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
