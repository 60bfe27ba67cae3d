<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>bounded-queue</artifactId>
  <version>1.0</version>
  <description>A subject for lockbench, in a project of its own.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <lockbench.version>0.2.0</lockbench.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lockbench</groupId>
      <artifactId>variants</artifactId>
      <version>${lockbench.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Only for checks of your own. -->
    <dependency>
      <groupId>org.lockbench</groupId>
      <artifactId>jcstress</artifactId>
      <version>${lockbench.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>bounded-queue</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <!-- To add JCStress tests, change this to "full". -->
          <proc>none</proc>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
